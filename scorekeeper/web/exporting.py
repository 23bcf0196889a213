"""The exporting pages."""

from flask import Blueprint

pages = Blueprint("exporting", __name__)
