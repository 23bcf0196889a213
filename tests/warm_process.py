"""What the process that QuickServer forks does first, so that no fork has to do it again."""

import gc
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.web.user import User, running

with TemporaryDirectory() as folder, running(Path(folder)) as app:
    User(app).start().play(1)
gc.freeze()  # or each fork's collector would touch, and so copy, all of this process's memory
