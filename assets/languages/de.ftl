# German. A model's translation of en.ftl, which no native speaker has reviewed.

## Rule cards

rule-magpie-title = Elster
rule-magpie-text =
    Jeder nimmt eine Karte. Der Rest liegt als offener Stapel in der Mitte. Nenne das Symbol, das
    deine Karte mit der obersten teilt, und nimm diese: Mit ihr suchst du weiter.

    Wer die meisten Karten hat, gewinnt.
rule-clear-out-title = Weg damit
rule-clear-out-text =
    Legt eine Karte in die Mitte und verteilt den Rest als offene Stapel. Nenne das Symbol, das
    deine oberste Karte mit der mittleren teilt, und lege deine darauf.

    Wer zuerst keine Karten hat, gewinnt.
rule-not-mine-title = Nicht meins!
rule-not-mine-text =
    Jeder hält eine Karte, alle zeigen sie zugleich. Nenne das Symbol, das deine oberste Karte mit
    der eines anderen teilt, und gib ihm alle deine Karten.

    Wer am Ende alle hat, verliert die Runde.
rule-daisy-title = Blume
rule-daisy-text =
    Legt Karten offen im Kreis aus und deckt eine in der Mitte auf. Nenne das Symbol, das sie mit
    einer Karte im Kreis teilt, und schnapp dir diese. Legt neue Kreise, bis der Stapel leer ist.

    Wer die meisten Karten hat, gewinnt.
rule-after-you-title = Nach dir
rule-after-you-text =
    Jeder nimmt eine Karte. Der Rest liegt als offener Stapel in der Mitte. Nenne das Symbol, das
    die oberste Karte mit der eines anderen teilt, und lege sie auf dessen Karte.

    Wer die wenigsten Karten hat, gewinnt.
rule-twins-title = Zwillinge
rule-twins-text =
    Je zwei Karten teilen zwei Symbole. Jeder nimmt eine Karte, der Rest liegt offen als Stapel.
    Nenne beide Symbole, die deine Karte mit der obersten teilt, und nimm diese: Mit ihr suchst du
    weiter.

    Wer die meisten Karten hat, gewinnt.
rule-trio-title = Trio
rule-trio-text =
    Legt drei Karten offen aus. Wer das Symbol nennt, das auf allen dreien ist, bekommt einen Punkt.
    Die älteste kommt unter den Stapel, eine neue dazu. Mischt ab und zu.

    Wer zuerst zehn Punkte hat, gewinnt.
rule-nim-title = Nim
rule-nim-text =
    Legt drei Haufen Streichhölzer aus. Nehmt abwechselnd beliebig viele von einem Haufen. Wer das
    letzte nimmt, gewinnt.

    Lass immer die Haufen einer Karte übrig, oder zwei gleiche.

    Bei 5, 6 und 4 suche die Karte mit 6 und 4. Sie hat eine 2, also lass 2-6-4. Auch 5-1-4 und
    5-6-3 gewinnen.

## The deck

words-title = Erste Wörter
cards =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
symbols =
    { $count ->
        [one] { $count } Symbol
       *[other] { $count } Symbole
    }
rules = Regeln
credit =
    Emojis: Twemoji, von Twitter, Inc. und weiteren Mitwirkenden, unter CC BY 4.0
    (creativecommons.org/licenses/by/4.0)
decimal-mark = ,

## Sheets

sheet-front = Bogen { $number } von { $count } · Vorderseite
sheet-back = Bogen { $number } von { $count } · Rückseite

## The box and the label

print-on = In Originalgröße auf Papier von { $width } × { $height } mm drucken.
box-note =
    An der durchgezogenen Linie schneiden, an den gestrichelten falten und die Lasche innen
    ankleben. Die Schachtel misst { $width } × { $height } × { $depth } mm.
box-glue = kleben
label-note = Knapp innerhalb der Linie schneiden, für ein Etikett von { $width } mm.

## The calibration page

calibration-title = Druckertest
calibration-front =
    Beide Seiten in Originalgröße auf ein Blatt drucken, mit dem Papier und der Duplex-Einstellung
    für die Karten. Dann die Rückseite lesen.
calibration-hold = Diese Seite aufrecht vor sich gegen das Licht halten.
calibration-long-edge = Lange Kante
calibration-short-edge = Kurze Kante
calibration-dot =
    1. Der schwarze Punkt scheint durch einen der zwei Ringe. Den Namen dieses Rings notieren.
calibration-upright =
    2. Die lange senkrechte Linie läuft durch einen Strich der Skala A. Dessen Zahl mit Vorzeichen
    notieren.
calibration-level =
    3. Ebenso mit der langen waagrechten Linie und Skala B. Zwischen zwei Strichen gilt der
    Mittelwert.
calibration-enter = 4. Das Notierte im Studio eingeben oder in die deck.toml des Spiels eintragen:

## Emoji whose names in Unicode's data are too long for a first lesson, or missing

emoji-1f34e = Apfel
emoji-1f319 = Mond
emoji-2b50 = Stern
emoji-1f333 = Baum
emoji-26f5 = Boot
emoji-1f4d5 = Buch
emoji-26bd = Ball
emoji-1f3a9 = Hut
emoji-1f45f = Schuh
emoji-1f370 = Kuchen
emoji-270b = Hand
emoji-1fabb = Hyazinthe
emoji-1fadf = Klecks
emoji-1fadb = Erbsen
emoji-1faae = Kamm
emoji-1fabc = Qualle
