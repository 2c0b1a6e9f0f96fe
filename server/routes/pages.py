"""The console's pages and their files."""

from fastapi import APIRouter

router = APIRouter()
