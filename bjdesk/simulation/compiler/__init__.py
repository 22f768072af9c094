"""Rules and players compiled to the arrays that the kernel reads, by asking the engine and the policies."""
