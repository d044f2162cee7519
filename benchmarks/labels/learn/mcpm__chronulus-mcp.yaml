version: 1
entities: {session: null}
tools:
  create_chronulus_session: create session
  create_forecasting_agent_and_get_forecast: none
  reuse_forecasting_agent_and_get_forecast: none
  rescale_forecast: none
  save_forecast: none
  create_prediction_agent_and_get_predictions: none
  reuse_prediction_agent_and_get_prediction: none
  save_prediction_analysis_html: none
  get_risk_assessment_scorecard: none
