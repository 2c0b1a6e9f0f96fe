"""A shopper's turn."""

from fastapi import APIRouter

router = APIRouter()
