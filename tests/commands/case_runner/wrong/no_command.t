There is nothing to run.
