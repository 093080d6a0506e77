"""The ways to colour the equity table, in the order that the window lists them."""

from bgstudy.views.table.overlays import equities, estimates, mastery, my_errors

OVERLAYS = {
    overlay.key: overlay
    for overlay in (
        estimates.CORRECTIONS,
        estimates.ERROR,
        estimates.LEARN,
        estimates.MATTER,
        equities.HEAT,
        equities.DIFFERENCE,
        mastery.MASTERY,
        my_errors.MY_ERRORS,
        equities.NONE,
    )
}
