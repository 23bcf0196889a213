"""The importing pages."""

from flask import Blueprint

pages = Blueprint("importing", __name__)
