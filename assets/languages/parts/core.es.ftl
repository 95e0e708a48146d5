
## Pieces of errors and warnings

literal = { $text }
quoted = «{ $text }»
list-and = { $first } y { $last }
list-more = { $count } más

## Features that a build may lack

feature-heif = HEIC y AVIF necesitan la función «heif», que falta en esta versión de Roundel
    .hint = guarda la imagen como PNG o JPEG, o compila con esa función
feature-models = recortar un sujeto o una cabeza necesita la función «models», que falta en esta versión de Roundel
    .hint = usa cutout = "auto", o compila con esa función
feature-press = los archivos para imprenta necesitan la función «press», que falta en esta versión de Roundel
    .hint = pon print.press = false, o compila con esa función
feature-workbooks = los libros de cálculo necesitan la función «workbooks», que falta en esta versión de Roundel
    .hint = guarda la lista como «CSV UTF-8», o compila con esa función

## The models' download, after models-missing

host-offline = no se han descargado, y HF_HUB_OFFLINE está definido
host-no-ciphers = este procesador carece de los cifrados necesarios para conectar con { $hub }
host-not-downloaded = no se puede descargar { $name } ({ $why }); puedes volver a intentarlo
host-cut-short = la descarga de { $name } se cortó tras { $size } MB ({ $why }); puedes volver a intentarlo
host-altered = { $name } se alteró por el camino, así que no se usa; puedes volver a intentarlo
host-not-saved = no se puede guardar { $name } como { $path } ({ $why }); puedes volver a intentarlo
host-hub-busy = el servidor recibe demasiadas peticiones
host-hub-silent = el servidor no responde
host-hub-ended = el servidor dejó de enviar datos
host-hub-status = el servidor responde { $status }
