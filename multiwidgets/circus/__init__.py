"""Multi Circus: board, rules and strategies."""
