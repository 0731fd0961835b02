"""The architectures that Enlarger can build, train and save."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from torch import Tensor

from enlarger.core import schema
from enlarger.core.errors import UsageError
from enlarger.core.networks import attention_unet, community, compact, eimn, rrdb, srcnn, steered_eimn
from enlarger.core.networks.descriptor import Descriptor

State = Mapping[str, Tensor]


@dataclass(frozen=True)
class Architecture:
    settings: type
    build: Callable[[Any], Descriptor]
    recognise: Callable[[State], tuple[Any, State] | None] = lambda state: None
    """Infers the settings from the tensor shapes in a third-party checkpoint, and renames its weights to ours."""


ARCHITECTURES = {
    "eimn": Architecture(eimn.Settings, eimn.build, eimn.recognise),
    "steered-eimn": Architecture(steered_eimn.Settings, steered_eimn.build),
    "attention-unet": Architecture(attention_unet.Settings, attention_unet.build),
    "srcnn": Architecture(srcnn.Settings, srcnn.build),
    "compact": Architecture(compact.Settings, compact.build, compact.recognise),
    "rrdb": Architecture(rrdb.Settings, rrdb.build, rrdb.recognise),
}


def build(name: str, settings: Mapping[str, object]) -> Descriptor:
    """Build a network with random weights."""
    name = str(name).lower()
    if name not in ARCHITECTURES:
        raise UsageError("unknown architecture '{name}'; {hint}", name=name, hint=schema.hint(name, ARCHITECTURES))
    architecture = ARCHITECTURES[name]
    return architecture.build(schema.parse(architecture.settings, settings, "network"))


def recognise(state: State) -> Descriptor:
    """Identify the architecture of a bare state dict, and return that network with the weights loaded."""
    for architecture in ARCHITECTURES.values():
        if recognised := architecture.recognise(state):
            settings, weights = recognised
            network = architecture.build(settings)
            network.module.load_state_dict(weights)
            return network
    return community.load(state)
