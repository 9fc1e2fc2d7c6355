"""The benchmark's yardstick: python-telegram-bot with its defaults, answering each command with one word."""

import os

from telegram.ext import ApplicationBuilder, MessageHandler, filters


async def echo(update, _context):
    await update.message.reply_text("echo")


builder = ApplicationBuilder()
builder.token(os.environ["TELEGRAM_BOT_TOKEN"])
builder.base_url(os.environ["TELEGRAM_API_URL"] + "/bot")
application = builder.build()
application.add_handler(MessageHandler(filters.COMMAND, echo))
application.run_polling()
