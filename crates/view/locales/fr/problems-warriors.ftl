## Files of warriors

problem-no_warriors = ce fichier ne contient aucun guerrier
    .fix = Pour un modèle : joute template warriors
problem-missing_header = attendu : un en-tête qui nomme les colonnes
    .fix = Commencez par la ligne nom;ptsVie;force;adresse;nbCoups;armure
problem-not_a_warrior = attendu : un guerrier
    .fix = Écrivez-le sous la forme {"{"}'ptsVie': 100, 'force': 6, 'adresse': 75, 'nbCoups': 3, 'armure': 30{"}"}
problem-not_a_team = attendu : une équipe
    .fix = Écrivez-la sous la forme {"{"}'Helmut': {"{"}'ptsVie': 100, …{"}"}, …{"}"}
problem-name_not_text = attendu : un nom entre guillemets
problem-number_in_quotes = c'est du texte ; attendu : un nombre
    .fix = Écrivez { $found }, sans guillemets.
problem-undefined_name = « { $found } » n'est pas défini plus haut
    .fix = Écrivez ici le dictionnaire du guerrier, ou affectez-le d'abord à ce nom.
problem-nameless_warrior = ce guerrier n'a pas de nom
    .fix = Placez-le dans une équipe, comme {"{"}'Helmut': {"{"}…{"}"}{"}"}, ou donnez-lui une clé 'nom'.
