"""One picture: inspect, plan, stages. Saved files, previews, arrays and scores all come this way."""
