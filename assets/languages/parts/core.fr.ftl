
## Pieces of errors and warnings

literal = { $text }
quoted = « { $text } »
list-and = { $first } et { $last }
list-more = { $count } de plus
