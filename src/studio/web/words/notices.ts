// The page's wording of the engine's notices, by code (model-translated). Any other notice keeps the engine's English.
import type { Translations } from './phrases.js';

/** For notices whose way out is not to be had in the page, or is another. */
export const OWN_ENGLISH: Record<string, string> = {
  'missing-character': 'the font has no "{missing}" (U+{code}) for "{text}"; leave it out.',
  'symbols-left-out': 'No font has {symbols}, so the page goes without.',
  'name-shortened': 'The font lacks characters of this name, so the answer leaves them out; type another answer.',
  'paper-too-small': '{what} cannot fit in {size}; use larger paper or another template.',
  'too-many-letters':
    '{count} characters do not fit one sheet; use one or two, or choose a name banner on the first screen.',
  'no-such-letter': 'the font has no {letter}; use Latin, Greek or Cyrillic letters, digits or simple signs.',
  'only-a-speck': 'All that stands out is a speck of a few pixels; try a larger or clearer picture.',
  'little-stands-out':
    'The picture may be hard to name, since little stands out from it; try a side view, a bolder shape or a mural.',
  'detail-lost':
    'The picture may be hard to name, since much fine detail is lost; try {@crop} on one part, a simpler picture or a mural.',
  'photo-on-one-sheet': 'A photo is often hard to name on one sheet; try clip art, or a mural from the first screen.',
};

export const NOTICES: Record<string, Translations> = {
  'too-many-spaces': [
    '{spaces} Malfelder sind auf Stufe {difficulty} zu viele für die erlaubten Züge',
    '{spaces} cases à peindre, c’est trop pour les tours permis au niveau {difficulty}',
    '{spaces} casillas son demasiadas para los turnos permitidos en el nivel {difficulty}',
  ],
  'too-many-patches': [
    '{spaces} Felder in Flächen sind auf Stufe {difficulty} zu viele für die erlaubten Züge',
    '{spaces} cases en zones, c’est trop pour les tours permis au niveau {difficulty}',
    '{spaces} casillas en zonas son demasiadas para los turnos permitidos en el nivel {difficulty}',
  ],
  'with-conditions': ['{cause}, mit {conditions}', '{cause}, avec {conditions}', '{cause}, con {conditions}'],
  'with-classic': ['klassischen Randzahlen', 'des en-têtes classiques', 'cabeceras clásicas'],
  'with-sums': ['Summen von {least} bis {most}', 'des sommes de {least} à {most}', 'sumas de {least} a {most}'],
  'with-adding': [
    'einem Drittel der Summen ab {sum}',
    'un tiers des sommes à {sum} ou plus',
    'un tercio de las sumas de {sum} o más',
  ],
  'with-extra-turns': ['{extraTurns} Zusatzzügen', '{extraTurns} tours en plus', '{extraTurns} turnos extra'],
  'classic-sums': [
    'klassische Randzahlen ergeben Summen von {from} bis {to}, nicht von {least} bis {most}',
    'les en-têtes classiques donnent des sommes de {from} à {to}, et non de {least} à {most}',
    'las cabeceras clásicas dan sumas de {from} a {to}, y no de {least} a {most}',
  ],
  'does-not-fit': ['{cause}; {settings}.', '{cause} ; {settings}.', '{cause}; {settings}.'],
  'needs-smaller-sums': [
    '{cause}; {settings}, das erlaubt kleinere Summen.',
    '{cause} ; {settings}, ce qui permet des sommes plus petites.',
    '{cause}; {settings}, que permite sumas menores.',
  ],
  'never-fits': [
    '{cause}; nimm ein Bild mit weniger Malfeldern.',
    '{cause} ; prenez une image avec moins de cases.',
    '{cause}; usa un dibujo con menos casillas.',
  ],
  'no-picture-fits': [
    'Kein Bild der Galerie passt zu diesen Einstellungen. Beim passendsten: {first}',
    'Aucune image de la galerie ne convient à ces réglages. Pour la plus proche : {first}',
    'Ningún dibujo de la galería encaja con estos ajustes. En el más cercano: {first}',
  ],
  'sums-crossed': [
    '{=minNumber} ist größer als {=maxNumber}; tausche sie.',
    '{=minNumber} dépasse {=maxNumber} ; échangez-les.',
    '{=minNumber} supera a {=maxNumber}; intercámbialos.',
  ],
  'only-extra-turns': [
    '{=turns} enthält {=extraTurns}, da bleibt kein Zug zum Spielen; erhöhe {@turns}.',
    '{=turns} comprend {=extraTurns}, il ne reste aucun tour à jouer ; augmentez {@turns}.',
    '{=turns} incluye {=extraTurns}, y no queda ningún turno para jugar; sube {@turns}.',
  ],
  'classic-sums-too-large': [
    '{=numbering} hat keine Summe unter 2 und passt nicht zu {=maxNumber}; {settings}.',
    '{=numbering} n’a pas de somme sous 2 et ne peut respecter {=maxNumber} ; {settings}.',
    '{=numbering} no tiene sumas menores de 2 y no cumple {=maxNumber}; {settings}.',
  ],
  lengthened: [
    '{spaces} Malfelder ergeben ein langes Spiel, daher hat es {turns} statt {aim} Züge.',
    '{spaces} cases font une longue partie : elle passe de {aim} à {turns} tours.',
    '{spaces} casillas dan una partida larga: pasa de {aim} a {turns} turnos.',
  ],
  'lengthened-for-classic': [
    'Mit klassischen Randzahlen dauert das Spiel lange, daher hat es {turns} statt {aim} Züge.',
    'Avec des en-têtes classiques, la partie est longue : elle passe de {aim} à {turns} tours.',
    'Con cabeceras clásicas la partida es larga: pasa de {aim} a {turns} turnos.',
  ],
  'lengthened-for-adding': [
    'Damit genug zu rechnen bleibt, hat das Spiel {turns} statt {aim} Züge.',
    'Pour garder assez d’additions, la partie passe de {aim} à {turns} tours.',
    'Para que haya bastante que sumar, la partida pasa de {aim} a {turns} turnos.',
  ],
  'less-adding': [
    'Damit {spaces} Malfelder in {turns} Züge passen, sind die Summen klein, und es gibt weniger zu rechnen.',
    'Pour faire tenir {spaces} cases en {turns} tours, les sommes sont petites et il y a moins à additionner.',
    'Para que {spaces} casillas quepan en {turns} turnos, las sumas son pequeñas y hay menos que sumar.',
  ],
  cramped: [
    'Mit einer Zahl pro Feld wird es eng für dieses Bild; {settings} für {gain}.',
    'Avec un nombre par case, cette image est à l’étroit ; {settings} pour {gain}.',
    'Con un número por casilla, este dibujo queda apretado; {settings} para {gain}.',
  ],
  'larger-sums': ['größere Summen', 'des sommes plus grandes', 'sumas mayores'],
  'shorter-game': ['ein kürzeres Spiel', 'une partie plus courte', 'una partida más corta'],
  percent: ['{most} %', '{most} %', '{most} %'],
  percents: ['{least} % bis {most} %', '{least} % à {most} %', '{least} % a {most} %'],
  'odds-missed': [
    'Statt {=odds} erreicht dieses Blatt {reached}; {wayOut}.',
    'Au lieu de {=odds}, cette feuille atteint {reached} ; {wayOut}.',
    'En vez de {=odds}, esta hoja alcanza {reached}; {wayOut}.',
  ],
  'easy-for-hard': [
    'Dieses Blatt heißt nur schwer, denn {reached} der Spiele werden gewonnen; {wayOut}.',
    'Cette feuille n’a de difficile que le nom, avec {reached} de victoires ; {wayOut}.',
    'Esta hoja solo es difícil de nombre, con {reached} de victorias; {wayOut}.',
  ],
  'more-cuts': ['{@patches} bietet mehr Auswahl', '{@patches} offre plus de choix', '{@patches} da más donde elegir'],
  'one-count': [
    'mit einer festen Zahl bei {@players} geht es genauer',
    'un nombre fixe de {@players} s’en approche plus',
    'un número fijo de {@players} se acerca más',
  ],
  'other-seed': [
    'neue Zahlen kommen vielleicht näher',
    'd’autres nombres s’en approcheront peut-être',
    'otros números quizá se acerquen más',
  ],
  'fewer-extra-turns': ['nimm weniger {@extraTurns}', 'réduisez {@extraTurns}', 'usa menos {@extraTurns}'],
  'uneven-mural': [
    'Die Blätter dauern {least} bis {most} Züge, also werden manche Tische früher fertig.',
    'Les feuilles durent de {least} à {most} tours : certaines tables finiront plus tôt.',
    'Las hojas duran de {least} a {most} turnos: algunas mesas acabarán antes.',
  ],
  'no-name': [
    'Der Dateiname verrät nicht, was das Bild zeigt; trage es bei {@answer} ein.',
    'Le nom du fichier ne dit pas ce que montre l’image ; indiquez-le dans {@answer}.',
    'El nombre del archivo no dice qué muestra la imagen; escríbelo en {@answer}.',
  ],
  'pictures-repeated': [
    'Die Galerie hat keine weiteren passenden Bilder, daher wiederholen sich {count}.',
    'La galerie n’a plus d’images qui conviennent : {count} reviennent.',
    'La galería no tiene más dibujos que encajen: se repiten {count}.',
  ],
  'missing-character': [
    'der Schrift fehlt „{missing}“ für „{text}“; lass es weg.',
    'la police n’a pas « {missing} » pour « {text} » ; retirez-le.',
    'la fuente no tiene «{missing}» para «{text}»; quítalo.',
  ],
  'symbols-left-out': [
    'Der Schrift fehlt {symbols}; die Seite wird ohne gedruckt.',
    'La police n’a pas {symbols} : la page s’en passe.',
    'La fuente no tiene {symbols}: la página va sin ello.',
  ],
  'name-shortened': [
    'Der Schrift fehlen Zeichen dieses Namens; tippe eine andere Lösung.',
    'Des caractères de ce nom manquent à la police ; tapez une autre solution.',
    'A la fuente le faltan caracteres de este nombre; escribe otra solución.',
  ],
  'paper-too-small': [
    'das passt nicht auf dieses Papier; nimm ein größeres oder eine andere Vorlage.',
    'cela ne tient pas sur ce papier ; prenez-en un plus grand, ou un autre modèle.',
    'no cabe en este papel; usa uno mayor u otra plantilla.',
  ],
  'too-many-letters': [
    '{count} Zeichen passen nicht auf ein Blatt; nimm eines oder zwei, oder ein Namensbanner auf der Startseite.',
    '{count} caractères ne tiennent pas sur une feuille ; gardez-en un ou deux, ou faites une banderole depuis l’accueil.',
    '{count} caracteres no caben en una hoja; usa uno o dos, o haz una pancarta desde el inicio.',
  ],
  'no-such-letter': [
    'der Schrift fehlt {letter}; nimm lateinische, griechische oder kyrillische Buchstaben oder Ziffern.',
    'la police n’a pas {letter} ; prenez des lettres latines, grecques ou cyrilliques, ou des chiffres.',
    'la fuente no tiene {letter}; usa letras latinas, griegas o cirílicas, o cifras.',
  ],
  'banner-too-long': [
    'ein Banner hat höchstens {most} Zeichen, dieses hat {count}; mache eines für jeden Teil.',
    'une banderole a {most} caractères au plus, et celle-ci en a {count} ; faites-en une par partie.',
    'una pancarta tiene como mucho {most} caracteres, y esta tiene {count}; haz una por cada parte.',
  ],
  'strokes-run-together': [
    'In dieser Größe laufen Striche zusammen; es ist vielleicht schwer zu lesen.',
    'À cette taille, des traits se touchent : la lecture peut être difficile.',
    'A este tamaño se juntan algunos trazos, y puede costar leerlo.',
  ],
  'no-subject': [
    'nichts im Bild hebt sich vom Hintergrund ab; nimm eines mit klarem Motiv.',
    'rien ne se détache du fond ; prenez une image au sujet net.',
    'nada destaca del fondo; usa una imagen con un motivo claro.',
  ],
  'blank-image': [
    'das Bild ist leer oder zu blass; nimm eines mit klarem Motiv.',
    'l’image est vide ou trop pâle ; prenez-en une au sujet net.',
    'la imagen está vacía o es muy tenue; usa una con un motivo claro.',
  ],
  'only-a-speck': [
    'Nur ein winziger Fleck hebt sich ab; versuche ein größeres oder klareres Bild.',
    'Seule une tache minuscule se détache ; essayez une image plus grande ou plus nette.',
    'Solo destaca una mota; prueba con una imagen mayor o más clara.',
  ],
  'busy-background': [
    'Der Hintergrund ist unruhig; versuche {@crop} um das Motiv, oder ein Bild mit ruhigem Hintergrund.',
    'Le fond est chargé ; essayez {@crop} autour du sujet, ou une image au fond uni.',
    'El fondo es recargado; prueba {@crop} alrededor del motivo, o una imagen con fondo liso.',
  ],
  'runs-off': [
    'Das Motiv ragt über den Rand hinaus, sein Umriss ist vielleicht unvollständig.',
    'Le sujet déborde de l’image : son contour peut être incomplet.',
    'El motivo se sale de la imagen, y su contorno puede quedar incompleto.',
  ],
  'several-things': [
    'Das Bild zeigt mehrere Dinge, und das auffälligste wurde genommen; wähle ein anderes mit {@crop}.',
    'L’image montre plusieurs choses, et la plus visible a été prise ; choisissez-en une autre avec {@crop}.',
    'Hay varias cosas en la imagen y se ha tomado la más visible; elige otra con {@crop}.',
  ],
  'little-stands-out': [
    'Das Bild ist vielleicht schwer zu erkennen; versuche eine Seitenansicht, eine klarere Form oder ein Wandbild.',
    'L’image sera peut-être dure à reconnaître ; essayez une vue de profil, une forme plus nette ou une fresque.',
    'Puede costar reconocer el dibujo; prueba una vista de perfil, una forma más clara o un mural.',
  ],
  'detail-lost': [
    'Viele Einzelheiten gehen verloren; versuche {@crop}, ein einfacheres Bild oder ein Wandbild.',
    'Beaucoup de détails se perdent ; essayez {@crop}, une image plus simple ou une fresque.',
    'Se pierden muchos detalles; prueba {@crop}, una imagen más sencilla o un mural.',
  ],
  'photo-on-one-sheet': [
    'Ein Foto ist auf einem Blatt oft schwer zu erkennen; versuche ein Clipart oder ein Wandbild.',
    'Une photo est souvent dure à reconnaître sur une seule feuille ; essayez une illustration ou une fresque.',
    'Una foto suele reconocerse mal en una sola hoja; prueba una ilustración o un mural.',
  ],
  'photo-in-one-colour': [
    'Ein Foto ist einfarbig oft schwer zu erkennen; versuche {@colour}.',
    'Une photo est souvent dure à reconnaître en une seule couleur ; essayez {@colour}.',
    'Una foto suele reconocerse mal en un solo color; prueba {@colour}.',
  ],
  'browser-cannot-read': [
    'dieser Browser kann das nicht lesen; speichere das Bild als PNG oder JPEG.',
    'ce navigateur ne peut pas le lire ; enregistrez l’image en PNG ou en JPEG.',
    'este navegador no puede leerlo; guarda la imagen como PNG o JPEG.',
  ],
  'not-a-puzzle': [
    'das ist kein Rätsel; wähle eines, das dicepress gespeichert hat.',
    'ce n’est pas une énigme ; choisissez-en une enregistrée par dicepress.',
    'no es un enigma; elige uno guardado por dicepress.',
  ],
  'not-a-child': [
    '{words} gilt nicht als Name eines Kindes.',
    '{words} n’est pas pris pour un nom d’enfant.',
    '{words} no se toma como nombre de un alumno.',
  ],
  'no-child': [
    'Diese Zeile hat keinen Namen und wird ausgelassen.',
    'Cette ligne n’a pas de nom : elle est ignorée.',
    'Esta línea no tiene nombre y se omite.',
  ],
};
