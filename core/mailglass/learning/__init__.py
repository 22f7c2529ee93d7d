"""From labels to a fitted model, and from the model to verdicts and explanations."""
