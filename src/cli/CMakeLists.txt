bitfall_layer(cli USES store ai)
bitfall_program(bitfall-cli cli)
