## Checking a pupil's functions. The standalone file fills these in itself, so none may have a selector.

verify-right = { $name } : juste
verify-wrong = { $name } : faux
verify-summary = Justes : { $right } sur { $total }.
verify-missing = Aucune fonction ne porte ce nom.
verify-misspelt = Aucune fonction ne porte ce nom. Faut-il renommer { $name } ?
verify-borrowed = C'est la fonction de Joute : écrivez la vôtre.
verify-overwritten = Ce nom contient { $found }, qui n'est pas une fonction. Si une ligne y range ensuite un résultat, donnez un autre nom à cette variable.
verify-hides = La variable { $name } masque ce que Python appelle { $name }. Cela ne coûte aucun point, mais donnez-lui un autre nom.
verify-syntax = Erreur de syntaxe, { $place } : { $error }
verify-call = Avec { $call }
verify-line = ligne { $line }
verify-cell-line = cellule { $cell }, ligne { $line }
verify-at = { $fault } ({ $place })
verify-meant = { $fault }. Vouliez-vous écrire { $name } ?
verify-import = { $fault }. Manque-t-il un import ?
verify-raised = elle lève { $error }
verify-asks = elle attend une réponse à input(), que personne ne donne ici
verify-endless = elle ne se termine jamais, et a été arrêtée après { $steps } étapes
verify-goes-on = elle dure trop longtemps
verify-too-slow = elle ne se termine jamais, ou prend plus de { $seconds } s
verify-crashed = elle provoque l'arrêt de Python
verify-skipped = Instruction interrompue, { $place } : { $why }.
verify-given-up = La vérification a été abandonnée : { $why }.
verify-no-process = Impossible de lancer Python pour le travail d'un élève : { $error }
verify-too-large = Ce fichier est trop gros pour être vérifié.
verify-not-text = Ce fichier n'est pas du texte.
verify-not-notebook = Ce fichier n'est pas un notebook lisible.
verify-bad-language = lang : { $found } n'est ni fr, ni en
verify-bad-arguments = { $name } ne reçoit pas les arguments prévus
verify-no-error = elle renvoie { $found }, mais devrait lever une exception : une équipe vide n'a pas de moyenne
verify-returned = elle renvoie { $found } au lieu de { $expected }
verify-no-return = elle renvoie None au lieu de { $expected }. Manque-t-il un return ?
verify-not-warrior = elle renvoie { $found } au lieu du guerrier
verify-not-itself = elle renvoie une copie, mais devrait modifier et renvoyer le dictionnaire même qu'elle a reçu
verify-leaves = elle laisse ptsVie à { $found } au lieu de { $expected }
verify-attack = elle laisse { $found }, au lieu de { $attacker } et { $defender }
verify-new-key = elle ajoute la clé { $key } à un guerrier
verify-changed = elle modifie { $key }, qui ne doit pas changer
verify-team-changed = elle modifie l'équipe, qui ne doit pas changer
verify-rate = elle donne { $outcome } dans { $found } % de { $trials } appels, au lieu de { $expected } %
verify-rate-left = elle laisse { $outcome } dans { $found } % de { $trials } appels, au lieu de { $expected } %
verify-left = { $attacker } ptsVie à l'attaquant et { $defender } au défenseur
verify-or = { $one } ou { $other }
verify-truncates = Accepté : ce que l'armure arrête est arrondi par défaut, ce qui respecte les exemples.
verify-rounds-mean = Accepté : la moyenne est arrondie, ce qui respecte les exemples.
verify-empty-raises = Accepté : une équipe vide provoque une erreur ; l'énoncé ne prévoit pas ce cas.
verify-empty-returns = Accepté : une équipe vide donne { $found } ; l'énoncé ne prévoit pas ce cas.
verify-bare-name = Accepté : un nom seul est renvoyé sans liste, comme dans l'exemple ; le texte demande une liste.
verify-other-order = Accepté : les noms ne sont pas dans l'ordre de l'équipe.

## Marking a class

python-class-about = Corrige les travaux des élèves sur l'exercice des guerriers : un tableau, un fichier CSV et une page de retour pour chacun.
python-class-no-sandbox = Ce n'est pas un bac à sable : le code des élèves s'exécute avec vos droits.
python-class-paths = fichiers Python, notebooks, dossiers ou archives zip
python-class-out = le dossier des résultats ; par défaut un nouveau dossier, { $folder }
python-class-csv = le tableau des notes ; par défaut { $file }, dans ce dossier
python-class-force = remplacer les fichiers existants
python-class-strict = exiger les choix de Joute là où l'énoncé ne tranche pas
python-class-json = afficher un document JSON au lieu du tableau
python-class-seed = la graine des tirages ; 0 par défaut
python-class-timeout = le temps accordé à chaque fonction et à chaque instruction du programme principal ; { $seconds } s par défaut
python-class-memory = la mémoire accordée à chaque élève ; { $size } Mo par défaut
python-class-write-standalone = écrire le vérificateur en un seul fichier Python, qui ne demande aucune installation
python-class-not-whole = « { $found } » n'est pas un nombre entier de { $min } à { $max }
python-class-one-job = donnez soit les fichiers des élèves, soit --standalone FILE
python-class-no-path = { $path } : ce fichier ou ce dossier n'existe pas
python-class-exists = { $path } existe déjà. Choisissez un autre nom, ou ajoutez --force.
python-class-nothing = Aucun fichier Python ni notebook n'a été trouvé.
python-class-too-many = Il y a plus de { $limit } fichiers à corriger.
python-class-bad-zip = Cette archive zip est abîmée, protégée par un mot de passe ou compressée d'une façon inhabituelle.
python-class-large-zip = Les archives zip sont limitées à { $files } fichiers, et à { $size } Mo de travaux une fois décompressés.
python-class-ignored = Fichiers laissés de côté, qui ne sont pas du Python ou ne contiennent aucune des six fonctions
python-class-not-python = Aucun code Python n'a été trouvé dans ce rendu, qui ne compte donc pas dans la moyenne. Il est à regarder à la main.
python-class-written = Les notes sont dans { $csv }. Ouvrez { $page } pour les retours à chaque élève.
python-class-standalone = { $path } est écrit. Les élèves le placent à côté de leur propre fichier.
python-class-title = Exercice des guerriers : les notes de la classe
python-class-file = fichier
python-class-right = justes
python-class-mean = Fichiers : { $files }. Moyenne : { $mean } sur 6. Sans faute : { $full }.
python-class-commonest = Fautes les plus fréquentes
python-class-code = Votre code
python-class-cell = Cellule { $cell }
python-class-fault = { $kind ->
    [missing] non écrite
    [misspelt] écrite sous un autre nom
    [borrowed] empruntée à Joute
    [syntax] une erreur de syntaxe
    [raised] une exception
    [key] une clé que les guerriers n'ont pas
    [import] un import oublié
    [asks] elle attend une réponse à input()
    [endless] elle ne se termine jamais
    [stopped] trop lente, ou elle arrête Python
    [no_return] pas de return
    [dead_strike] les morts frappent encore
    [rate] des probabilités fausses
    [negative] les ptsVie passent sous 0
    [unrounded] les ptsVie ne sont pas arrondis
    [left] des ptsVie faux
    [copy] elle travaille sur une copie
    [changed] elle modifie ce qui ne doit pas changer
    [ties] elle oublie les ex æquo
   *[returned] un résultat faux
}
python-standalone-about =
    Vérifie les six fonctions de l'exercice des guerriers. Il suffit de Python 3.8 ou plus récent.

    Enregistrez-le sous le nom verificateur.py à côté de votre fichier, et terminez celui-ci par :

        from verificateur import verifier
        print(verifier(globals()))

    Ou, dans un terminal : python verificateur.py votre_fichier.py
