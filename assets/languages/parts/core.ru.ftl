
## Pieces of errors and warnings

literal = { $text }
quoted = «{ $text }»
list-and = { $first } и { $last }
list-more = ещё { $count }
