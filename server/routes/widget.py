"""The script that a shop adds."""

from fastapi import APIRouter

router = APIRouter()
