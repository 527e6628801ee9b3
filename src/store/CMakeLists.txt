bitfall_layer(store USES formats os)
