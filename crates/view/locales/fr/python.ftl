## Le paquet Python

python-with-fix = { $message }. { $fix }
python-not-whole = { $found } n'est pas un int ; il faut un nombre entier de { $min } à { $max }
python-not-a-dict = { $found } n'est pas un dict
python-not-a-name = le nom { $found } n'est pas une str
python-same-warrior = un guerrier ne peut pas s'attaquer lui-même ; pour affronter son double, passez une copie faite avec dict()
python-empty-team = une équipe vide n'a pas de moyenne
python-battle-over = le combat est terminé
python-illegal-move = il n'est pas permis maintenant ; choisissez parmi battle.moves()
python-not-a-move = { $found } n'est pas un coup ; une IA doit renvoyer l'un de battle.moves()
python-odds-need-levels = les chances ne se calculent qu'entre niveaux intégrés ; avec une IA écrite en Python, utilisez simulate()
python-precision-alone = precision= ne va ni avec executor= ni avec une IA écrite en Python ; donnez battles=
python-not-fighters = il faut un combat du module fighters
python-bad-range = battles : { $found } n'est ni un nombre, ni un range de numéros de combat consécutifs de 0 à { $max }

## Vérifier les fonctions d'un élève

verify-right = { $name } : juste
verify-wrong = { $name } : faux
verify-missing = Aucune fonction ne porte ce nom.
verify-call = Avec { $call }
verify-raised = elle lève { $error }
verify-endless = elle ne se termine pas (instructions exécutées : { $steps })
verify-no-error = elle renvoie { $found }, mais devrait lever une exception : une équipe vide n'a pas de moyenne
verify-returned = elle renvoie { $found } au lieu de { $expected }
verify-not-itself = elle renvoie une copie, mais devrait renvoyer le dictionnaire même qu'elle a reçu
verify-changed = elle laisse { $found } au lieu de { $expected }
verify-rate = elle donne { $outcome } dans { $found } % de { $trials } appels, au lieu de { $expected } %
verify-left = des ptsVie de { $attacker } pour l'attaquant et de { $defender } pour le défenseur
verify-or = { $one } ou { $other }
verify-summary = Justes : { $right } sur { $total }. Le risque que le hasard seul accuse une solution juste est inférieur à 1 sur { $odds }.
python-allies-alone = `allies` a été ignoré : il ne compte qu'avec `enemies`
