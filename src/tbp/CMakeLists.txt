bitfall_layer(tbp USES ai formats os)
