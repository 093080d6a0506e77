"""The layouts, in the order that the print dialog lists them."""

from bgstudy.sheets.layouts import cube, quiz, reference, scores, view, wallet, worksheet

LAYOUTS = {
    layout.key: layout
    for layout in (
        reference.REFERENCE,
        scores.SCORES,
        scores.IN_FULL,
        cube.CUBE,
        wallet.WALLET,
        worksheet.WORKSHEET,
        quiz.QUIZ,
        view.VIEW,
    )
}
