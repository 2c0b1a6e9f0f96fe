"""What only the console needs."""

from fastapi import APIRouter

router = APIRouter()
