"""From notes in time to notes on two staves."""
