"""The two ways in which the rules say no."""


class RefusedError(Exception):
    """The entry was not recorded. The message tells a player why."""


class QuestionError(RefusedError):
    """The entry was not recorded, but the scorer may say `yes` and send it again, amended."""

    def __init__(self, message: str, yes: str, no: str = "", **amend: object) -> None:
        super().__init__(message)
        self.yes, self.no, self.amend = yes, no, amend
