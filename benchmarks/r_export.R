# Usage: Rscript r_export.R LEXICON.csv TEXTS.txt SCORES.csv
paths <- commandArgs(trailingOnly = TRUE)
ours <- read.csv(paths[1], header = FALSE, col.names = c("word", "value"),
                 na.strings = character(), encoding = "UTF-8")
texts <- readLines(paths[2], encoding = "UTF-8")

shifters <- intersect(ours$word, lexicon::hash_valence_shifters$x)
if (length(shifters)) stop("valence shifters in the export: ", toString(shifters))

sentences <- sentimentr::get_sentences(texts)
in_sentimentr <- function(...) sentimentr::sentiment_by(sentences, ...)$ave_sentiment
scores <- data.frame(
  sentimentr.export = in_sentimentr(polarity_dt = sentimentr::as_key(ours)),
  sentimentr.stock = in_sentimentr(),
  syuzhet.export = syuzhet::get_sentiment(texts, method = "custom", lexicon = ours),
  syuzhet.stock = syuzhet::get_sentiment(texts)
)
write.csv(scores, paths[3], row.names = FALSE)
