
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

## The models' download, after models-missing

host-offline = ils n’ont pas été téléchargés, et HF_HUB_OFFLINE est défini
host-no-ciphers = ce processeur n’a pas les chiffrements nécessaires pour joindre { $hub }
host-not-downloaded = { $name } ne peut pas être téléchargé ({ $why }) ; vous pouvez réessayer
host-cut-short = le téléchargement de { $name } s’est arrêté après { $size } Mo ({ $why }) ; vous pouvez réessayer
host-altered = { $name } a été modifié en chemin et n’est donc pas utilisé ; vous pouvez réessayer
host-not-saved = { $name } ne peut pas être enregistré sous { $path } ({ $why }) ; vous pouvez réessayer
host-hub-busy = le serveur reçoit trop de demandes
host-hub-silent = le serveur ne répond pas
host-hub-ended = le serveur n’a plus rien envoyé
host-hub-status = le serveur répond { $status }
