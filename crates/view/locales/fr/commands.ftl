## The menu, and any prompt

menu-help = (joute --help liste toutes les commandes)
menu-fighters = Fighters : jouer un combat élémentaire
menu-warriors = Guerriers : jouer un combat de guerriers
menu-new-character = Méta-Baron : créer un personnage
menu-random-character = Méta-Baron : tirer un personnage au hasard
ask-menu = Votre choix
keys-help = ↑↓ pour choisir, tapez pour filtrer, Entrée pour valider, Échap pour revenir
keys-no-match = Aucun choix ne correspond. Ctrl-U efface la saisie.
no-such-choice = répondez par l'un de ces choix : { $keys }
yes-or-no = { $question } (o/n)
answer-yes-or-no = répondez o ou n
end-of-input = l'entrée s'est terminée avant la réponse à : { $question }
nonsense-input = l'entrée ne contient aucune réponse utilisable à : { $question }
interrupted = Interrompu.

## Wrong usage

see-help = Pour les détails : { $command } --help
unknown-command = commande inconnue « { $word } » ; attendu : { $commands }
missing-command = { $command } attend une commande : { $commands }
unknown-argument = argument inattendu « { $argument } »
missing-arguments = il manque { $arguments }
repeated-argument = { $argument } est donné plusieurs fois
missing-value = { $argument } attend une valeur
mind-roster = S'il s'agit de votre effectif, écrivez --roster { $file }.
mind-spaces = Séparez les noms par des virgules, sans espace, et mettez entre guillemets une valeur qui en contient.
needless-value = { $argument } ne prend pas de valeur
unreadable-arguments = les arguments sont illisibles ; sont-ils bien en UTF-8 ?

## The frame of --help

heading-usage = Utilisation :
heading-commands = Commandes
heading-common = Options communes
heading-example = Exemple :
value-COMMAND = COMMANDE
value-DICE = DÉS
value-ELEMENT = ÉLÉMENT
value-FILE = FICHIER
value-LEVEL = NIVEAU
value-NAME = NOM
value-NAMES = NOMS
value-SHEET = FICHE
value-SIDE = CÔTÉ
value-WHEN = QUAND

## Options that several commands share

option-help = Afficher cette aide
option-version = Afficher la version
option-json = Écrire un document JSON, identique dans toutes les langues
option-seed = Rejouer le même hasard ; sinon, une graine est tirée et affichée
option-lang = Langue ; par défaut celle du système, sinon l'anglais
option-color = Couleurs : auto, always (toujours) ou never (jamais)
option-encoding = L'encodage des fichiers à lire, par exemple macintosh ; par défaut, il est détecté
option-threads = Nombre maximal de fils d'exécution
option-file = Le fichier à vérifier ; par défaut celui de Joute
option-roster = Le fichier de l'effectif ; par défaut celui de Joute
option-rules = Un rules.toml qui remplace les règles par défaut, clé par clé
option-left = L'équipe de gauche : de 1 à 8 noms, séparés par des virgules
option-right = L'équipe de droite
option-left_ai = Qui joue l'équipe de gauche : random, normal (par défaut), hard ou master
option-right_ai = Qui joue l'équipe de droite : random, normal (par défaut), hard ou master
option-first = Qui commence : left ou right ; par défaut au hasard pour fighters, left pour warriors
option-duel = Le camp qui commence garde l'attaque à chaque manche
option-sheet = La fiche du personnage
option-data = Le catalogue ; par défaut le metabaron.txt de ce dossier, sinon celui de Joute
option-plain = Poser les questions ligne par ligne, sans plein écran ni flèches

## Commands

help = Joute, un atelier pour les jeux de rôle au tour par tour. Sans commande, ouvre un menu.
    .example = joute fighters play
help-fighters = Le jeu de combat élémentaire
    .example = joute fighters play
help-fighters-play = Jouer un combat, contre l'ordinateur ou une autre personne
    .example = joute fighters play --left Tisonne,Sérac --right Mascaret,Zigzag
    .left_ai = Qui joue l'équipe de gauche : human (vous, par défaut), random, normal, hard ou master
    .right_ai = Qui joue l'équipe de droite : random, normal (par défaut), hard, master, ou human pour jouer à deux sur ce clavier
help-fighters-battle = Regarder l'ordinateur jouer les deux équipes
    .example = joute fighters battle --left Tisonne,Sérac --right Mascaret,Zigzag --seed 1
help-fighters-check = Vérifier un effectif, et montrer comment chaque capacité est lue
    .example = joute fighters check personnages.txt
help-fighters-damage = Calculer les dégâts d'un coup, étape par étape
    .example = joute fighters damage --atk 20 --def 25 --power 150 --aura eau --element feu
    .atk = L'attaque de celui qui frappe
    .def = La défense de la cible
    .power = La puissance de la capacité, en %
    .crit = En faire un coup critique, à ce pourcentage
    .resistance = La part que la cible retire, en % ; négative pour une faiblesse
    .formula = Une formule des règles, à la place de celle par défaut
    .values = Ce que la formule lit d'autre, comme a.mag=30,b.pv=100
    .aura = L'élément que porte la cible
    .element = L'élément du coup
help-warriors = Le jeu des guerriers
    .example = joute warriors battle --left winners --right loosers
help-warriors-play = Jouer un combat, contre l'ordinateur ou une autre personne
    .example = joute warriors play --left winners --right loosers
    .left_ai = Qui joue l'équipe de gauche : human (vous, par défaut), random, normal, hard ou master
    .right_ai = Qui joue l'équipe de droite : random, normal (par défaut), hard, master, ou human pour jouer à deux sur ce clavier
help-warriors-battle = Regarder l'ordinateur jouer les deux équipes
    .example = joute warriors battle --left Helmut --right Olga --duel
help-warriors-check = Vérifier un fichier de guerriers : tableau, JSON ou littéraux Python
    .example = joute warriors check guerriers.txt
help-warriors-stats = Donner les moyennes d'une équipe, et qui a les plus grandes valeurs
    .example = joute warriors stats --team winners --on force
    .team = L'équipe ; par défaut tous les guerriers du fichier
    .on = ptsVie, force, adresse, nbCoups ou armure ; par défaut les cinq
help-template = Afficher un des fichiers de Joute, pour servir de modèle au vôtre
    .example = joute template roster > personnages.txt
    .like = Les règles ou les combattants d'un jeu entier : party, creatures ou gauge ; ou gauntlet, pour les états, les boss et les reliques de l'épreuve
    .name = roster, rules ou artefacts (fighters), warriors, ou setting, catalogue ou compendium (jeux D6)
    .setting = Le fichier d'un autre jeu D6 : space, adventure, fantasy ou space-opera

## Odds, simulations and dice

option-number = Jouer ce combat de la série que simulate --detail fait avec la même graine
option-exact = Refuser au lieu de simuler, si le budget ne suffit pas
option-budget = Nombre maximal de transitions du calcul exact ; 10 000 000 par défaut
option-battles = Nombre de combats à jouer ; 100 000 par défaut, 100 avec master
option-precision = Jouer jusqu'à cette précision sur chaque intervalle à 95 %, par exemple 0,1%
option-range = Ne jouer que les combats A à B − 1 ; les décomptes s'additionnent
option-detail = Ajouter les chiffres de chaque combattant
option-vectors = Les instructions les plus larges pour un duel : avx512, avx2 ou none ; les décomptes sont les mêmes
option-pool = Les dés, par exemple 4D+2, 2d6+1d4+3, 4d6kh3 (garder les 3 plus hauts), 2d20kl1 (le plus bas) ou "6d10>=7" (compter les succès)
option-at_least = Le total à atteindre, ou très-facile, facile, moyen, difficile, très-difficile, héroïque ou légendaire
option-against = Les dés adverses ; l'égalité profite aux premiers
option-wild = Le dé libre d'un simple lancer de d6 : explode (par défaut), drop ou none
option-fraction = Ajouter les fractions exactes
help-fighters-odds = Calculer qui gagne, à quelle fréquence et en combien de manches
    .example = joute fighters odds --left Tisonne --right Sérac
help-fighters-simulate = Jouer un grand nombre de combats, et compter
    .example = joute fighters simulate --left Tisonne,Sérac --right Mascaret,Zigzag --detail
help-warriors-odds = Calculer qui gagne, à quelle fréquence et en combien de manches
    .example = joute warriors odds --left Helmut --right Olga --duel
help-warriors-simulate = Jouer un grand nombre de combats, et compter
    .example = joute warriors simulate --left Helmut --right Olga --precision 0.1%
help-dice = Tous les dés, et les lancers de d6 avec un dé libre
    .example = joute dice roll 4D+2
help-dice-roll = Lancer les dés
    .example = joute dice roll 4D+2 --at-least 15
help-dice-odds = Donner les probabilités exactes d'un lancer
    .example = joute dice odds 4D+2 --at-least 15 --fraction
help-completions = Afficher le script qui complète les commandes de Joute dans votre shell
    .example = joute completions bash > joute.bash
    .shell = bash, zsh, fish, powershell ou elvish
help-manual = Écrire une page de manuel par commande
    .example = joute manual --out man1
    .out = Le dossier des pages ; celles d'une version précédente sont remplacées
manual-name = NOM
manual-example = EXEMPLE
manual-written = { $count } pages sont dans { $folder }.
