"""The statistics pages."""

from flask import Blueprint

pages = Blueprint("statistics", __name__)
