"""The players pages."""

from flask import Blueprint

pages = Blueprint("players", __name__)
