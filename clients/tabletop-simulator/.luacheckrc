std = "lua52"
max_line_length = 120
globals = { "onChat", "onLoad", "onSave" }
read_globals = { "JSON", "Player", "Wait", "WebRequest", "printToAll" }
