version: 1
entities: {}
tools:
  gen_3d_edu_webpage_html: none
  gen_3d_webpage_html: none
  gen_bento_grid_html: none
  gen_html_web_page: none
  gen_knowledge_card_html: none
  gen_magazine_card_html: none
  build_mcp_server: none
  mimeng_headline_master: none
  gen_podcast_script: none
  gen_prd_prototype_html: none
  prompt_template_generator: none
  gen_summarize: none
  wechat_headline_generator: none
  reload_prompts: none
  get_prompt_names: lookup
