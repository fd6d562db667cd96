//! The French and English phrases by which descriptions are understood.
//!
//! Each list is folded, and has a comma between phrases. A `*` stands for any ending.

use std::sync::OnceLock;

/// A list is cut into words once, since each word of a roster is held to most of the lists.
pub(super) struct Phrases {
    list: &'static str,
    cut: OnceLock<Vec<(u8, Vec<&'static str>)>>,
}

impl Phrases {
    const fn of(list: &'static str) -> Self {
        Self { list, cut: OnceLock::new() }
    }

    /// Gives each phrase's initial, and its words.
    fn cut(&self) -> &[(u8, Vec<&'static str>)] {
        let cut = |phrase: &'static str| (phrase.as_bytes()[0], phrase.split(' ').collect());
        self.cut.get_or_init(|| self.list.split(", ").map(cut).collect())
    }
}

/// Whether `words` starts with one of the list's phrases.
pub(super) fn starts_with(words: &[&str], list: &Phrases) -> bool {
    let Some(initial) = words.first().and_then(|word| word.bytes().next()) else { return false };
    let is_it = |(pattern, word): (&&str, &&str)| match pattern.strip_suffix('*') {
        Some(stem) => word.starts_with(stem),
        None => word == pattern,
    };
    list.cut().iter().any(|(own, phrase)| {
        *own == initial && phrase.len() <= words.len() && phrase.iter().zip(words).all(is_it)
    })
}

pub(super) fn holds(words: &[&str], list: &Phrases) -> bool {
    (0..words.len()).any(|at| starts_with(&words[at..], list))
}

/// These alone make a heal of a skill that lists no effect. Adding one would change how the
/// rosters that people have stored play.
pub(super) static MAKES_A_HEAL: Phrases = Phrases::of(
    "soin, soins, soigne, guerit, guerison, regenere, heal, heals, rend de la vie, rend des pv",
);

/// These too speak of healing, but only lead to advice.
pub(super) static HEALS: Phrases = Phrases::of(
    "soigner, soignant*, guerir, guerissant*, regener*, restaur*, restor*, healing, cures, mends, \
    rend la vie, rend ses pv, rend des points de vie, redonne de la vie, redonne des pv, \
    recupere de la vie, recupere des pv, recupere ses pv, recovers health, recovers hp, \
    regains health, regains hp",
);

pub(super) static HEALING: Phrases = Phrases::of("soin, soins, guerison, healing, heals");

/// What else may be restored.
pub(super) static NOT_HEALTH: Phrases = Phrases::of(
    "mana, energie, energy, stamina, endurance, pm, mp, ultime, ultimate, bouclier*, shield*, \
    armure, armour, armor, defense, defence, vitesse, speed",
);

pub(super) static HEALTH: Phrases = Phrases::of("pv, vie, sante, hp, health, life");

pub(super) static SHIELDS: Phrases =
    Phrases::of("bouclier*, barriere*, mur defensif, shield*, barrier*");

pub(super) static HITS: Phrases = Phrases::of(
    "frappe, frappent, frappant, attaque, attaques, attaquant, inflige*, blesse l*, mord, \
    tranche, transperce, coup de bouclier, hit, hits, hitting, strike, strikes, striking, \
    attack, attacks, deals, dealing, damages, slashes, bites, stabs, shield bash*, shield slam*",
);

pub(super) static BURNS: Phrases = Phrases::of(
    "brulure*, brule, brulent, bruler, enflamme l*, enflamme sa, enflamme tous, enflamme un, \
    burn, burns, ignites",
);

pub(super) static RAISES: Phrases =
    Phrases::of("augment*, renforc*, accroi*, amelior*, raise*, raising, boost*, increas*");

pub(super) static LOWERS: Phrases =
    Phrases::of("redui*, baisse*, abaisse*, diminu*, affaibli*, lower*, reduc*, decreas*, weaken*");

pub(super) static SLOWS: Phrases = Phrases::of("ralentit, ralentir, ralentissant, slows, slowing");

pub(super) static ALL_ENEMIES: Phrases = Phrases::of(
    "tous les ennemis, tous ses ennemis, tous les adversaires, tous ses adversaires, \
    plusieurs ennemis, plusieurs adversaires, l equipe adverse, l equipe ennemie, \
    toute l equipe adverse, toute l equipe ennemie, all enemies, all the enemies, every enemy, \
    all foes, every foe, all opponents, several enemies, enemy team",
);

pub(super) static ALL_ALLIES: Phrases = Phrases::of(
    "tous les allies, tous ses allies, ses allies, des allies, toute l equipe, toute son equipe, \
    son equipe, tout le groupe, all allies, every ally, whole team, whole party, entire team, \
    entire party, the party, the team",
);

pub(super) static AN_ALLY: Phrases = Phrases::of("allie, alliee, ally");

pub(super) static AN_ENEMY: Phrases =
    Phrases::of("ennemi*, adversaire*, enemy, enemies, foe, foes, opponent*");

pub(super) static ITS_OWN: Phrases = Phrases::of("propre, own");

pub(super) static ITS_USER: Phrases =
    Phrases::of("lanceur, lui meme, elle meme, the user, the caster, itself, himself, herself");

pub(super) static ITS: Phrases = Phrases::of("sa, son, ses, its, his, her");

pub(super) static A_TARGET: Phrases = Phrases::of("cible*, target*");

pub(super) static REVIVES: Phrases = Phrases::of(
    "ressuscit*, ranime un*, ranime les, ranime tous, reanim*, resurrect*, reviv*, \
    ramene a la vie, ramene un allie a la vie, allie tombe, allie mort, allie ko, back to life, \
    fallen all*, raises the dead",
);

pub(super) static STUNS: Phrases = Phrases::of(
    "etourdi*, assomm*, paralys*, paralyz*, endort, immobilis*, immobiliz*, petrifi*, stun, \
    stuns, stunned, stunning the, stunning it, to sleep, perdre un tour, perdre son tour",
);

pub(super) static DRAINS: Phrases = Phrases::of(
    "vol de vie, vole de la vie, vole la vie, vole des pv, draine la vie, draine les pv, \
    absorbe la vie, vampiris*, lifesteal, life steal, steals life, steals health, drains life, \
    drains health",
);

pub(super) static OTHER_EFFECTS: Phrases = Phrases::of(
    "empoisonne, empoisonner, poisons, fait saigner, saignement*, bleed*, aveugle l*, aveugle sa, \
    blinds, reduit au silence, silences, taunts, confuses, rend confus, invulnerable, \
    invincible, purifie, cleanses, dispels, dissipe les",
);

/// Nothing that follows one of these in its clause is promised.
pub(super) static NEGATIONS: Phrases = Phrases::of("ne, n, not, never, cannot, t");

/// An effect named after one of these is what the skill acts against, as in “breaks shields”.
pub(super) static OPPOSES: Phrases = Phrases::of(
    "sans, contre, empech*, ignor*, brise*, perce*, detrui*, retire*, annul*, bloqu*, absorb*, \
    proteg*, immunis*, resist*, travers*, no, without, against, through, prevent*, break*, \
    shatter*, pierc*, bypass*, destroy*, remov*, cancel*, block*, protect*, immune",
);

/// These end a clause, as punctuation does.
pub(super) static JOINS: Phrases =
    Phrases::of("et, puis, mais, qui, tout en, and, then, but, while, that, which");

pub(super) static ARTICLES: Phrases =
    Phrases::of("l, la, le, les, sa, son, ses, leur, the, its, his, her, their");

pub(super) static TURNS: Phrases = Phrases::of("tour, tours, turn, turns");
