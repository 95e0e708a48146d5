
## Pieces of errors and warnings

literal = { $text }
quoted = «{ $text }»
list-and = { $first } y { $last }
list-more = { $count } más
