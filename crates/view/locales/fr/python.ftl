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
python-not-warriors = il faut un combat du module warriors
python-bad-range = battles : { $found } n'est ni un nombre, ni un range de numéros de combat consécutifs de 0 à { $max }
python-allies-alone = `allies` a été ignoré : il ne compte qu'avec `enemies`
python-unnamed-warrior = Guerrier { $number }
python-chart-wins = Qui gagne
python-chart-totals = Probabilité de chaque total (moyenne { $mean })
python-too-many-rows = battles : avec une ligne par combat, la limite est de { $max }
python-rows-need-count = per_battle= ne va pas avec precision= ; donnez battles=
