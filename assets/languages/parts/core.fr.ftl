
## Pieces of errors and warnings

literal = { $text }
quoted = « { $text } »
list-and = { $first } et { $last }
list-more = { $count } de plus

## Features that a build may lack

feature-heif = HEIC et AVIF demandent la fonctionnalité « heif », absente de cette version de Roundel
    .hint = enregistrez l’image en PNG ou JPEG, ou compilez avec cette fonctionnalité
feature-models = le détourage d’un sujet ou d’une tête demande la fonctionnalité « models », absente de cette version de Roundel
    .hint = utilisez cutout = "auto", ou compilez avec cette fonctionnalité
feature-press = les fichiers pour l’imprimeur demandent la fonctionnalité « press », absente de cette version de Roundel
    .hint = mettez print.press = false, ou compilez avec cette fonctionnalité
feature-workbooks = les classeurs demandent la fonctionnalité « workbooks », absente de cette version de Roundel
    .hint = enregistrez la liste en « CSV UTF-8 », ou compilez avec cette fonctionnalité
