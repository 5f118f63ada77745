# Usage: Rscript lookup_quanteda.R lookup|kwic CORPUS.csv DICTIONARY.dic|PHRASES OUT.csv
suppressPackageStartupMessages({
  library(quanteda)
  library(data.table)
})
args <- commandArgs(trailingOnly = TRUE)
began <- proc.time()[["elapsed"]]
rows <- fread(args[2], encoding = "UTF-8")
toks <- tokens(rows$text)
result <- if (args[1] == "lookup") {
  convert(dfm(tokens_lookup(toks, dictionary(file = args[3], format = "LIWC"))), "data.frame")
} else {
  as.data.frame(kwic(toks, phrase(strsplit(args[3], "|", fixed = TRUE)[[1]]), window = 8))
}
fwrite(result, args[4])
cat(if (args[1] == "lookup") sum(result[-1]) else nrow(result), proc.time()[["elapsed"]] - began)
