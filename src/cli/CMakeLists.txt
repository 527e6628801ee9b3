bitfall_layer(cli USES store ai tbp)
bitfall_program(bitfall-cli cli)
