/* The Python module: finds the builds that this processor can run, and calls them without the GIL. */
#define Py_LIMITED_API 0x030B0000
#include <Python.h>

#include "job.h"

static int always(void) { return 1; }

#ifdef __x86_64__
static int has_avx2(void) { return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"); }

static int has_avx512(void) {
    return __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq");
}

static int has_vnni(void) {
    return has_avx512() && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vnni");
}
#endif

static const struct {
    const char *name;
    int (*supported)(void);
    size_t (*scratch_bytes)(const Job *job);
    void (*run)(Job *job, Phase phase, void *scratch);
} BUILDS[] = {
#ifdef __x86_64__
    {"avx512-int16", has_vnni, scratch_bytes_avx512_int16, run_avx512_int16},
    {"avx512", has_avx512, scratch_bytes_avx512, run_avx512},
    {"avx2-int16", has_avx2, scratch_bytes_avx2_int16, run_avx2_int16},
    {"avx2", has_avx2, scratch_bytes_avx2, run_avx2},
#endif
    {"portable", always, scratch_bytes_portable, run_portable},
};

static PyObject *builds(PyObject *module, PyObject *unused) {
    PyObject *numbers = PyDict_New();
    for (size_t i = 0; numbers && i < sizeof BUILDS / sizeof *BUILDS; i++) {
        if (!BUILDS[i].supported()) continue;
        PyObject *number = PyLong_FromSize_t(i);
        if (!number || PyDict_SetItemString(numbers, BUILDS[i].name, number) < 0) Py_CLEAR(numbers);
        Py_XDECREF(number);
    }
    return numbers;
}

static PyObject *scratch_bytes(PyObject *module, PyObject *arguments) {
    int build;
    unsigned long long job;
    if (!PyArg_ParseTuple(arguments, "iK", &build, &job)) return NULL;
    return PyLong_FromSize_t(BUILDS[build].scratch_bytes((Job *)(uintptr_t)job));
}

static PyObject *run(PyObject *module, PyObject *arguments) {
    int build, phase;
    unsigned long long job, scratch;
    if (!PyArg_ParseTuple(arguments, "iKiK", &build, &job, &phase, &scratch)) return NULL;
    Py_BEGIN_ALLOW_THREADS
    BUILDS[build].run((Job *)(uintptr_t)job, phase, (void *)(uintptr_t)scratch);
    Py_END_ALLOW_THREADS
    Py_RETURN_NONE;
}

static PyMethodDef METHODS[] = {
    {"builds", builds, METH_NOARGS, "The numbers of the builds that this processor can run, by name, fastest first."},
    {"scratch_bytes", scratch_bytes, METH_VARARGS, "scratch_bytes(build, job address)"},
    {"run", run, METH_VARARGS, "run(build, job address, phase, scratch address)"},
    {0},
};

PyMODINIT_FUNC PyInit__kernel(void) {
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "_kernel", .m_methods = METHODS};
    PyObject *module = PyModule_Create(&definition);
    if (module && PyModule_AddIntConstant(module, "BLOCK_SIZE", sizeof(Block)) < 0) Py_CLEAR(module);
    if (module && PyModule_AddIntConstant(module, "JOB_SIZE", sizeof(Job)) < 0) Py_CLEAR(module);
    return module;
}
