"""Best-worst tuples as a spreadsheet that a rater can fill in with no other help."""

from typing import Any

import pandas as pd

from lexrank.files.atomic import atomic_file
from lexrank.files.places import PathLike
from lexrank.files.streams import extension
from lexrank.files.writers import write_table

_INSTRUCTIONS = """\
Each row has {size} terms.

Under "best", choose the term that is MOST {quality}.
Under "worst", choose the term that is LEAST {quality}.

Click a cell to get its list of choices. Choose two different terms in each row, even where the \
choice is hard. Go by your first impression, and work alone.

Leave a row empty if you do not know one of its terms. Save the file when you have finished."""
_TERM_WIDTH, _INSTRUCTIONS_WIDTH, _INSTRUCTIONS_ROWS = 22, 56, 16


def _add_drop_downs(sheet: Any, size: int, rows: int) -> None:
    from openpyxl.styles import PatternFill
    from openpyxl.worksheet.datavalidation import DataValidation

    last_term, best, worst = (sheet.cell(1, size + step).column_letter for step in range(3))
    answers = f"{best}2:{worst}{rows + 1}"
    # The row is relative, so each cell offers its own row's terms, and no term enters a formula.
    choices = DataValidation(type="list", formula1=f"$A2:${last_term}2", sqref=answers)
    choices.allow_blank, choices.showErrorMessage = True, True
    choices.error = "Choose one of this row's terms."
    sheet.add_data_validation(choices)
    for row in sheet[answers]:
        for cell in row:
            cell.value, cell.number_format = None, "@"  # as text, so that 1/2 stays no date
            cell.fill = PatternFill("solid", fgColor="FFF9E5")


def _add_instructions(sheet: Any, column: int, text: str) -> None:
    """Beside the tuples, where a rater cannot miss them."""
    from openpyxl.styles import Alignment

    letter = sheet.cell(1, column, "instructions").column_letter
    sheet.cell(2, column, text).alignment = Alignment(wrap_text=True, vertical="top", indent=1)
    sheet.merge_cells(f"{letter}2:{letter}{1 + min(_INSTRUCTIONS_ROWS, sheet.max_row - 1)}")
    sheet.column_dimensions[letter].width = _INSTRUCTIONS_WIDTH


def write_bws_sheet(tuples: pd.DataFrame, path: PathLike | None, quality: str = "positive") -> None:
    """Write the table of `bws_tuples`. An xlsx file gets instructions and drop-down answers.

    Raters are asked which term is most, and which least, `quality`.
    """
    if extension(path or "") != ".xlsx":
        write_table(tuples, path)
        return
    import openpyxl
    from openpyxl.styles import Font

    size = tuples.columns.get_loc("best")
    with atomic_file(path) as scratch:
        write_table(tuples, scratch)
        workbook = openpyxl.load_workbook(scratch)
        sheet = workbook.active
        for header in sheet[1]:
            sheet.column_dimensions[header.column_letter].width = _TERM_WIDTH
        _add_drop_downs(sheet, size, len(tuples))
        text = _INSTRUCTIONS.format(size=size, quality=" ".join(quality.split()))
        _add_instructions(sheet, len(tuples.columns) + 1, text)
        for header in sheet[1]:
            header.font = Font(bold=True)
        workbook.save(scratch)
