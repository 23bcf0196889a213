"""Files in and out: the JSON archive, the CSV, and other people's score sheets."""


class FileError(Exception):
    """The file was not imported. The message says where the trouble is, and what to do."""


class FieldError(Exception):
    """What is wrong in some JSON, and the field names and list positions that lead to it."""

    def __init__(self, problem: str, *path: str | int) -> None:
        super().__init__(problem)
        self.path = path

    def within(self, *steps: str | int) -> "FieldError":
        return FieldError(self.args[0], *steps, *self.path)

    def __str__(self) -> str:
        """games[3].log[0].seat should be ... A field's name may be anything, so it is escaped."""
        steps = (f"[{s}]" if isinstance(s, int) else f".{ascii(s[:40])[1:-1]}" for s in self.path)
        return f"{''.join(steps)[1:] or 'it'} {self.args[0]}"
