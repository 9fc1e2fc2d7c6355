"""House rules as people say them: "Bock nach Schneider, ein halber Cent pro Punkt".

A clause whose terms are all explained is taken. With a term left over, what it might mean is offered as a question.
"""

from difflib import get_close_matches

from skat.errors import Answers, Cause
from skat.notation.house_rules.by_name import Wish, as_shown, unknown_setting
from skat.notation.house_rules.clauses import Statement, is_bock_trigger, statements_in
from skat.notation.house_rules.fitting import Fit, all_ways, fits
from skat.notation.house_rules.high_stake import with_stake_confirmed
from skat.notation.house_rules.prize_row import take_prizes
from skat.notation.house_rules.terms import Clause, Term, has, quote, terms_in
from skat.notation.house_rules.vocabulary import Role
from skat.notation.tokens import Kind, as_typed
from skat.rule_declaration import MONEY, Section, Setting, Way
from skat.rules import EVENING_WORDS, SERIES_WORDS, SETTINGS

_LEAVE_OUT = "Weglassen"
_MOST_OFFERS = 4
_NEARLY_A_NAME = 0.75
# The switches for a whole section, "bock" and "ramsch", on which its other rules depend.
_WHOLE_SECTIONS = {setting.needs for setting in SETTINGS.values()}
_TRIGGERS = [setting for setting in SETTINGS.values() if setting.section is Section.BOCK_TRIGGERS]


def _values_to_offer(fit: Fit) -> list[str]:
    # An amount alone is no evidence for a rule, since the words left over may tell what it is for.
    if fit.value is None or fit.way.words == MONEY:
        return []
    # "Bock bei Vollmond" is about some Bock rule, and no wish to have Bock at all.
    if fit.setting.name in _WHOLE_SECTIONS:
        return ["aus"] if fit.value == "aus" else []
    # Talk may hold a "kein" of its own, so what is denied is offered both ways.
    if fit.value == "aus":
        return ["aus", "an"]
    if has(fit.unexplained, Role.DASH):
        return [f"-{fit.value}", fit.value]
    if has(fit.unexplained, Role.DENIAL):
        return [fit.value, "aus"]
    return [fit.value]


def _offers(clause: Clause) -> dict[str, Wish]:
    """The wishes that an unclear clause may mean, by the label of their button."""
    offers = dict[str, Wish]()
    for fit in fits(clause):
        for value in _values_to_offer(fit):
            shown = as_shown(fit.setting, value)
            if shown and len(offers) < _MOST_OFFERS:
                offers[f"{fit.setting.label}: {shown}"] = Wish(fit.setting, value)
    return offers


def _nearness(way: Way, clause: Clause) -> tuple[int, int]:
    """A sort key: the more of the way's words the clause has, the nearer. In a tie, the fewer it lacks, the nearer."""
    content = [term for term in clause if not term.means(Role.FILLER, Role.VALUE)]
    present = len([word for word in way.needed if has(content, *word)])
    missing = len(way.needed) - present
    return present, -missing


def _nearest_setting(clause: Clause) -> Setting:
    """The rule whose name is spelled most like the clause or, failing that, which shares the most words with it."""
    letters = "".join(term.tokens[0].text for term in clause if term.means(Kind.WORD))
    if names := get_close_matches(letters, SETTINGS, n=1, cutoff=_NEARLY_A_NAME):
        return SETTINGS[names[0]]
    specific = [(setting, way) for setting, way in all_ways() if setting.name not in _WHOLE_SECTIONS]
    nearest, _ = max(specific, key=lambda setting_and_way: _nearness(setting_and_way[1], clause))
    return nearest


def _ask_about(clause: Clause, answers: Answers, may_leave_out: bool) -> Wish | None:
    """Asks what an unclear clause means. Returns None if it is to be left out."""
    offers = _offers(clause)
    options = list(offers)
    if may_leave_out:
        options.append(_LEAVE_OUT)
    cause = Cause.WHICH_SETTING if offers else Cause.NO_SETTING
    return offers.get(answers.choose(cause, options, word=quote(clause)))


def _implied(clause: Clause, wish: Wish, named: list[str | Setting]) -> list[Wish]:
    """What "Bock nur nach Grand Hand" and "Bierlachs bis 301" say beside their own rule."""
    if has(clause, "nur") and is_bock_trigger(wish):
        return [Wish(trigger, "aus") for trigger in _TRIGGERS if trigger not in named]
    if wish.what is SETTINGS["lachslimit"] and wish.value and has(clause, "bierlachs", "lachs", "minusliste"):
        return [Wish(SETTINGS["wertung"], "bierlachs")]
    if isinstance(wish.what, Setting) and wish.what.for_series and wish.value != "aus":
        return _unit_named_in(clause)
    return []


def _unit_named_in(clause: Clause) -> list[Wish]:
    """The wish for what the season counts, which the "Serien" of "mindestens 24 Serien" implies."""
    if has(clause, *SERIES_WORDS.split("|"), "serienschnitt", "seriendurchschnitt"):
        return [Wish(SETTINGS["saisoneinheit"], "serie")]
    if has(clause, *EVENING_WORDS.split("|")):
        return [Wish(SETTINGS["saisoneinheit"], "abend")]
    return []


def _check_any_understood(statements: list[Statement]) -> None:
    """Refuses the text if no clause is clear or has anything to offer. The refusal quotes the longest clause."""
    if not statements or any(wish or _offers(clause) for clause, wish in statements):
        return
    clauses = [statement.clause for statement in statements]
    longest = max(clauses, key=lambda clause: len(quote(clause)))
    raise unknown_setting(quote(longest), _nearest_setting(longest))


def read_wishes(text: str, answers: Answers) -> list[Wish]:
    prizes, other_rules = take_prizes(text, answers)
    statements = [statement for line in other_rules.splitlines() for statement in statements_in(line)]
    if not prizes:
        _check_any_understood(statements)
    has_several_rules = len(statements) + len(prizes) > 1
    settled = []
    for clause, clear_wish in statements:
        wish = clear_wish or _ask_about(clause, answers, may_leave_out=has_several_rules)
        if wish:
            settled.append((clause, with_stake_confirmed(wish, answers)))
    wishes = [wish for _, wish in settled] + prizes
    named = [wish.what for wish in wishes]
    for clause, wish in settled:
        wishes += _implied(clause, wish, named)
    return wishes


def time_zones_in(text: str) -> list[str]:
    """What follows each "zeitzone". That is the chat's setting and no house rule, so it makes no wish."""
    terms = [term for line in text.splitlines() for term in terms_in(line)]
    return [_zone_name(term) for term in terms if term.means(Role.TIME_ZONE)]


def _zone_name(term: Term) -> str:
    """The "Europe/Vienna" of "zeitzone: Europe/Vienna"."""
    return as_typed(token for token in term.tokens[1:] if token.text not in ":=")
