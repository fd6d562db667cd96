## Files of warriors

problem-no_warriors = there is no warrior in this file
    .fix = For a model, run: joute template warriors
problem-missing_header = expected a header that names the columns
    .fix = Start with the line nom;ptsVie;force;adresse;nbCoups;armure
problem-not_a_warrior = expected a warrior
    .fix = Write it as {"{"}'ptsVie': 100, 'force': 6, 'adresse': 75, 'nbCoups': 3, 'armure': 30{"}"}
problem-not_a_team = expected a team
    .fix = Write it as {"{"}'Helmut': {"{"}'ptsVie': 100, …{"}"}, …{"}"}
problem-name_not_text = expected a name in quotes
problem-number_in_quotes = this is text; expected a number
    .fix = Write { $found }, without quotes.
problem-undefined_name = “{ $found }” is not defined above
    .fix = Write the warrior's dictionary here, or assign it to that name first.
problem-nameless_warrior = this warrior has no name
    .fix = Put it in a team, as {"{"}'Helmut': {"{"}…{"}"}{"}"}, or give it a key 'nom'.
