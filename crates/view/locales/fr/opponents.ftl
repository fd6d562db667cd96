opponent-hard = L'ordinateur, niveau hard : il prépare des réactions et achève ses cibles
opponent-master = L'ordinateur, niveau master : il réfléchit avant chaque coup

ladder-heading = Équipes de { $size } tirées au hasard, les mêmes des deux côtés, puis côtés échangés.
ladder-level = niveau
ladder-against = contre
ladder-wins = victoires
ladder-interval = intervalle à 95 %
ladder-draws = nuls
ladder-battles = combats
ladder-time = par coup

help-fighters-arena = Faire jouer chaque niveau de l'ordinateur contre les niveaux inférieurs
    .example = joute fighters arena --level hard
    .without = Les combattants à écarter
    .team_size = La taille des équipes ; 4 par défaut
    .battles = Le nombre de combats par paire ; 10 000 par défaut, 100 avec master
    .level = Seulement les paires de ce niveau : normal, hard ou master
    .against = Seulement les paires contre ce niveau
