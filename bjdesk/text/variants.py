"""A variant's rules in a few words each, as they are printed on its felt."""

from bjdesk.engine.cards import ACE, TEN
from bjdesk.engine.description import odds_text
from bjdesk.engine.variants import Variant


def free_totals_text(variant: Variant) -> str:
    """As in "9 to 11" or "8 or 10"."""
    totals = sorted(variant.free_doubles)
    unbroken = len(totals) > 2 and totals[-1] - totals[0] == len(totals) - 1
    return f"{totals[0]} to {totals[-1]}" if unbroken else " or ".join(map(str, totals))


def paid_pairs_text(variant: Variant, tens: str = "10s") -> str:
    """The pairs that do not split for a token."""
    paid = (value for value in range(ACE, TEN + 1) if value not in variant.free_splits)
    return " or ".join({ACE: "aces", TEN: tens}.get(value, f"{value}s") for value in paid)


def printed_slogans(variant: Variant) -> list[str]:
    """What changes who wins."""
    slogans = ["Your 21 always wins"] if variant.twenty_one_wins else []
    if variant.pushing_totals:
        slogans.append(f"Dealer {' or '.join(map(str, variant.pushing_totals))} pushes")
    return slogans


def printed_terms(variant: Variant) -> list[tuple[str, str]]:
    """Each hand or move, and what it pays or costs."""
    terms = [(bonus.name, odds_text(bonus.pays)) for bonus in variant.bonuses]
    if variant.rescue:
        terms.append(("Rescue a double", "half back"))
    if variant.free_doubles:
        terms.append((f"Double hard {free_totals_text(variant)}", "free"))
    if variant.free_splits:
        paid = paid_pairs_text(variant)
        terms.append((f"Split, except {paid}" if paid else "Split any pair", "free"))
    if variant.has_tokens:
        terms += [("A winning token pays", "1 to 1"), ("A losing token costs", "nothing")]
    return terms
