"""Finding a rule: `candidates` lists the pieces that fit, `search` joins them into programs,
`grouping` and `learner` share the examples out among branches, and `guards` limits each."""
