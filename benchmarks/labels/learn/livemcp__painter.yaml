version: 1
entities: {}
tools:
  drawing_generateCanvas: none
  drawing_fillRectangle: none
  drawing_getCanvasPng: none
  drawing_getCanvasData: none
