bitfall_layer(ai USES core)
