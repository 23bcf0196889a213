import re
from collections import Counter

from scorekeeper.web.assets import STATIC, joined

SCRIPTS = {path: path.read_text(encoding="utf-8") for path in STATIC.rglob("*.js")}


def test_no_template_literal_holds_another_which_the_minifier_would_spoil():
    assert len(SCRIPTS) > 30
    assert [path.name for path, text in SCRIPTS.items() if re.search(r"\$\{[^}]*`", text)] == []


def test_the_first_half_can_stand_in_a_page():
    assert not re.search("(?i)</script|</style|<!--|url\\(", joined("app.css"))
    assert not re.search("(?i)</script|<!--|import.meta", joined("js/app.js"))


def test_each_import_is_plain():
    lines = [line for text in SCRIPTS.values() for line in re.findall("(?m)^import [^;]*;", text)]
    plain = r'import (\{[\w$,\s]+\} from )?"[./\w-]+";'
    assert len(lines) > 100
    assert [line for line in lines if not re.fullmatch(plain, line) or " as " in line] == []


def test_no_two_modules_of_the_app_declare_one_name():
    shared = [text for path, text in SCRIPTS.items() if path.parent.name != "js"]
    declared = r"(?m)^(?:export )?(?:const|let|(?:async )?function) (\w+)"
    names = Counter(name for text in shared for name in re.findall(declared, text))
    assert [name for name, count in names.items() if count > 1] == []
