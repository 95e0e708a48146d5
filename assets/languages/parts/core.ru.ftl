
## Pieces of errors and warnings

literal = { $text }
quoted = «{ $text }»
list-and = { $first } и { $last }
list-more = ещё { $count }

## Features that a build may lack

feature-heif = для HEIC и AVIF нужна возможность «heif», которой нет в этой сборке Roundel
    .hint = сохраните картинку как PNG или JPEG либо соберите программу с этой возможностью
feature-models = чтобы вырезать объект или голову, нужна возможность «models», которой нет в этой сборке Roundel
    .hint = укажите cutout = "auto" либо соберите программу с этой возможностью
feature-press = для типографских файлов нужна возможность «press», которой нет в этой сборке Roundel
    .hint = укажите print.press = false либо соберите программу с этой возможностью
feature-workbooks = для электронных таблиц нужна возможность «workbooks», которой нет в этой сборке Roundel
    .hint = сохраните список как «CSV UTF-8» либо соберите программу с этой возможностью

## The models' download, after models-missing

host-offline = они не скачаны, и задана переменная HF_HUB_OFFLINE
host-no-ciphers = этот процессор не поддерживает шифры, нужные для связи с { $hub }
host-not-downloaded = не удаётся скачать { $name } ({ $why }); можно попробовать ещё раз
host-cut-short = скачивание { $name } оборвалось после { $size } МБ ({ $why }); можно попробовать ещё раз
host-altered = файл { $name } изменился по пути и потому не используется; можно попробовать ещё раз
host-not-saved = не удаётся сохранить { $name } как { $path } ({ $why }); можно попробовать ещё раз
host-hub-busy = у сервера слишком много запросов
host-hub-silent = сервер не отвечает
host-hub-ended = сервер перестал передавать данные
host-hub-status = сервер отвечает { $status }
